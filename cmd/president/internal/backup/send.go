package backup

import (
	"archive/tar"
	"cmp"
	"context"
	"io"
	"os"
	"time"
)

// downloadFolder is named to tar by whoever downloads, so that nothing else can be unpacked.
const downloadFolder = "president-backups/"

// Write sends a new archive to w. With a [lobby.IncompleteCopyError], all of it has been sent.
func (k *Keeper) Write(ctx context.Context, w io.Writer) error {
	return k.source.withDraft(ctx, k.source.Data, draftsPrefix, func(draft string, incomplete error) error {
		file, err := os.Open(draft)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // only read
		_, err = io.Copy(w, file)
		return cmp.Or(err, incomplete)
	})
}

// WriteWrapped is [Keeper.Write] inside a second tar archive. That lets the server choose the file's
// mode and a new name, where a shell would make it readable by all, and empty the last one first.
func (k *Keeper) WriteWrapped(ctx context.Context, w io.Writer) error {
	return k.source.withDraft(ctx, k.source.Data, draftsPrefix, func(draft string, incomplete error) error {
		now := time.Now().UTC().Truncate(time.Second)
		name := downloadFolder + now.Format(timeInName)
		if incomplete != nil {
			name += "-incomplete" // a pipe hides the exit status
		}
		wrapper := tar.NewWriter(w)
		if err := addFile(wrapper, tar.Header{Mode: 0o600, ModTime: now}, name+".tar", draft); err != nil {
			return err
		}
		return cmp.Or(wrapper.Close(), incomplete)
	})
}
