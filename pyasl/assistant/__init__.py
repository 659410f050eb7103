"""`pyasl mcp`: the referee as tools for an assistant, by the Model Context Protocol."""
