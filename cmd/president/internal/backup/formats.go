package backup

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"strings"
)

var errNoArchive = errors.New("it is not a tar archive or a zip file; gzip and bzip2 are read, and other compression must be undone first")

// entry is a plain file in an archive.
type entry struct {
	name    string
	sum     string // empty unless this program wrote the archive
	content io.Reader
}

// eachFile visits an archive's plain files. A zip file needs room in drafts.
func eachFile(r io.Reader, drafts string, visit func(entry) error) error {
	in := bufio.NewReader(r)
	start, _ := in.Peek(4) // reading the archive meets any error again
	switch {
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		plain, err := gzip.NewReader(in)
		if err != nil {
			return err
		}
		return eachInCompressedTar(plain, visit)
	case bytes.HasPrefix(start, []byte("BZh")):
		return eachInCompressedTar(bzip2.NewReader(in), visit)
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return eachInZip(in, drafts, visit)
	}
	return eachInTar(in, visit)
}

func eachInCompressedTar(r io.Reader, visit func(entry) error) error {
	if err := eachInTar(r, visit); err != nil {
		return err
	}
	return copyAll(io.Discard, r) // the checksum is at the very end
}

func eachInTar(r io.Reader, visit func(entry) error) error {
	archive := tar.NewReader(r)
	for first := true; ; first = false {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case first && (errors.Is(err, tar.ErrHeader) || errors.Is(err, io.ErrUnexpectedEOF)):
			return errNoArchive
		case err != nil:
			return err
		case header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeGNUSparse:
			continue
		}
		e := entry{name: header.Name, content: archive}
		if sum, ok := strings.CutPrefix(header.PAXRecords[sumRecord], sumPrefix); ok {
			e.sum = sum
		}
		if err := visit(e); err != nil {
			return err
		}
	}
}

// eachInZip copies the archive to a file first, as its index is at the end.
func eachInZip(r io.Reader, drafts string, visit func(entry) error) error {
	file, err := os.CreateTemp(drafts, "zip-")
	if err != nil {
		return err
	}
	if err := errors.Join(copyAll(file, r), file.Close()); err != nil {
		return err
	}
	archive, err := zip.OpenReader(file.Name())
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // only read
	for _, f := range archive.File {
		if !f.Mode().IsRegular() {
			continue
		}
		content, err := f.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(visit(entry{name: f.Name, content: content}), content.Close()); err != nil {
			return err
		}
	}
	return nil
}
