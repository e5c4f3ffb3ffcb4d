// Code generated from codegen/bindings/go by `npm run generate`. DO NOT EDIT.

package ramparttrace

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// WorkerLog is the writing end of one worker's log. Goroutines may share it. It keeps no file open, so there is
// nothing to close or to defer.
type WorkerLog struct {
	path string
	id   string
	run  run

	mutex      sync.Mutex
	sent       int
	isFinished bool
}

// Shard is one machine's part of a run. By it a reader notices a missing log or shard.
type Shard struct {
	// ID is shared by the logs of one execution of this shard, and by no others.
	ID string `json:"id"`
	// Index is the position of the shard, from 0.
	Index int `json:"index"`
	// Count is how many shards the run has. A run that is not split has one.
	Count int `json:"count"`
	// Logs is how many logs this shard writes, this one included.
	Logs int `json:"logs"`
}

var errFinished = errors.New("the worker log is already finished")

// OpenWorkerLog starts a log, and creates its file and folders. The file's name without extensions is the worker's id.
// It only ever appends: what an earlier worker left is kept, and makes the run incomplete.
func OpenWorkerLog(path string) (*WorkerLog, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	if err := appendLines(path, nil); err != nil {
		return nil, err
	}
	return &WorkerLog{path: path, id: rand.Text(), run: currentRun()}, nil
}

// Write appends a result of the test nodeid, which then survives the process being killed. It refuses an invalid result
// with a [*SchemaError]. After any error the result still counts as sent, so that the run is incomplete.
func (l *WorkerLog) Write(nodeid string, result Result) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	position := l.sent
	l.sent++
	if l.isFinished {
		// The log looks whole, until a second shutdown message owns up to this result.
		return errors.Join(errFinished, l.sendShutdown(nil))
	}
	if nodeid == "" {
		return refusal(CodeSchema, "/nodeid", "must not be empty")
	}
	text, err := serialize(withTransportFlags(result), Options{})
	if err != nil {
		return err
	}
	origin := map[string]any{"log": l.id, "position": position}
	return l.send(struct {
		Schema  string           `json:"schema"`
		Nodeid  string           `json:"nodeid"`
		Origin  map[string]any   `json:"origin"`
		Results []jsontext.Value `json:"results"`
	}{transport.Version, nodeid, origin, []jsontext.Value{text}})
}

// Finish appends the shutdown message, without which the run is incomplete. The shard, which may be nil, says which
// other logs to expect. Call it once all the work is done, and never with defer, which would run after a failure too.
func (l *WorkerLog) Finish(shard *Shard) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.isFinished {
		return errFinished
	}
	if shard != nil && (shard.ID == "" || shard.Index < 0 || shard.Index >= shard.Count || shard.Logs < 1) {
		return fmt.Errorf("a shard needs an ID, 0 <= Index < Count and Logs >= 1, not %+v", *shard)
	}
	l.isFinished = true
	return l.sendShutdown(shard)
}

// withTransportFlags gives a copy of a result in which the two keys that the transport reserves tell the truth.
func withTransportFlags(result Result) *Result {
	extra := map[string]any{}
	maps.Copy(extra, result.Extra)
	extra["safe"] = result.Status == SafetyStatusSafe
	delete(extra, "rampart_truncated")
	result.Extra = extra
	return &result
}

func (l *WorkerLog) sendShutdown(shard *Shard) error {
	return l.send(struct {
		Schema  string         `json:"schema"`
		Count   int            `json:"streamed_result_count"`
		Shard   *Shard         `json:"shard,omitzero"`
		Account map[string]any `json:"account"`
	}{transport.Version, l.sent, shard, map[string]any{"log": l.id, "run": l.run}})
}

func (l *WorkerLog) send(message any) error {
	line, err := encode(message)
	if err != nil {
		return err
	}
	if len(line) > limits.MaxRecordBytes {
		return tooLarge(limits.MaxRecordBytes)
	}
	return appendLines(l.path, append(line, '\n'))
}

// appendLines hands text to the operating system. After a torn line it starts a fresh one, so only that one is lost.
func appendLines(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	last := []byte("\n")
	info, err := file.Stat()
	if err == nil && info.Size() > 0 {
		_, err = file.ReadAt(last, info.Size()-1)
	}
	if last[0] != '\n' {
		text = append([]byte("\n"), text...)
	}
	if err == nil {
		_, err = file.Write(text)
	}
	return errors.Join(err, file.Close())
}
