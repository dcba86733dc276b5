"""LanguageTool's HTTP protocol, so that its editor plugins and clients work unchanged."""
