"""What is open: the session, its pages, the camera and the dialogs. No pygame, and no files."""
