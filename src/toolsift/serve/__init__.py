"""The MCP gateway and framework adapters."""
