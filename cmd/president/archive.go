package main

import (
	"archive/tar"
	"errors"
	"io"
	"os"
	"time"

	"president/lobby"
	"president/server"
)

// writeArchive makes an archive that is restored by unpacking it, and nothing more.
func writeArchive(path, hostKey, database string) (err error) {
	// Everything is given the key's owner, so that root unpacks it for the server's user.
	info, err := os.Stat(hostKey)
	if err != nil {
		return err
	}
	header, err := tar.FileInfoHeader(info, "")
	if err != nil {
		return err
	}
	header.Mode, header.ModTime = 0o600, time.Now().Truncate(time.Second)

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Sync(), file.Close()) }()

	archive := tar.NewWriter(file)
	if err := addFile(archive, *header, server.HostKeyFile, hostKey); err != nil {
		return err
	}
	if err := addFile(archive, *header, lobby.DatabaseName, database); err != nil {
		return err
	}
	// An empty log replaces one that a crash left, which SQLite would apply to the wrong database.
	header.Name, header.Size = lobby.DatabaseName+"-wal", 0
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	return archive.Close()
}

func addFile(archive *tar.Writer, header tar.Header, name, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header.Name, header.Size = name, info.Size()
	if err := archive.WriteHeader(&header); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
