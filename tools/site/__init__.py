"""Assembles the site and the single file from the shell, the wheel and Pyodide."""
