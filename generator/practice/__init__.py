"""Practice for students: the terminal drill, the web page and the Anki deck."""
