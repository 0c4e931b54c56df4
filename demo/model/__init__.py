"""What the app knows, with no pygame: scenes, figures, pages and files."""
