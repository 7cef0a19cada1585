"""Whether the server's processes are running, and how far the machine's clock can be trusted."""
