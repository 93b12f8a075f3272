"""What a bundle writes in place of a secret or of a path's private folders."""

REMOVED = "REMOVED"
FOLDER = "folder"  # folderA, folderB and so on; a number might be a task's id
STAND_IN = rf"{REMOVED}|{FOLDER}[A-Z]"  # a regular expression for either
