var i=`<style>
.tt-heat-map { overflow-x: auto }
.tt-heat-map [data-square] { cursor: pointer }
.tt-heat-map :is([aria-pressed="true"], [data-square]:hover) rect { stroke: #22262e; stroke-width: 2 }
</style>`;function u({model:t,el:e}){e.classList.add("tt-heat-map"),e.innerHTML=i+t.get("markup");let n=[...e.querySelectorAll("[data-square]")],o=()=>n.forEach((a,s)=>a.setAttribute("aria-pressed",String(s===t.get("chosen"))));n.forEach((a,s)=>{let c=()=>{t.set("chosen",s),t.save_changes()};a.addEventListener("click",c),a.addEventListener("keydown",r=>{!(r instanceof KeyboardEvent)||!["Enter"," "].includes(r.key)||(r.preventDefault(),r.stopPropagation(),c())})}),e.dataset.lmSuppressShortcuts="true",t.on("change:chosen",o),o()}var h={render:u};export{h as default};
