//go:build unix

package backup

import (
	"os"
	"path/filepath"
	"syscall"

	"president/server"
)

// giveToOwnerOf hands what root has made to the server's user. That is the folder's owner
// or, in a folder of root's such as a mounted disk, the host key's.
func giveToOwnerOf(data string, paths ...string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	info, err := os.Stat(data)
	if err != nil {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if key, err := os.Stat(filepath.Join(data, server.HostKeyFile)); err == nil && owner.Uid == 0 {
		owner = key.Sys().(*syscall.Stat_t)
	}
	for _, path := range paths {
		if err := os.Lchown(path, int(owner.Uid), int(owner.Gid)); err != nil {
			return err
		}
	}
	return nil
}
