package backup

// giveToOwnerOf has nothing to do, as new files take their permissions from the folder.
func giveToOwnerOf(string, ...string) error { return nil }
