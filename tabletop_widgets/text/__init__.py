"""Words: messages in any language, and reading what people type."""
