"""Building, testing and measuring the project. Nothing here is sent to the browser."""
