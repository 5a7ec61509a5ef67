"""Scripts that run in Pyodide under Node."""
