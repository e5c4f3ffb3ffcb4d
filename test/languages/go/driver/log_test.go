package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"testing"

	rt "example.com/app/ramparttrace"
)

type message struct {
	Origin  struct{ Position int }
	Results []map[string]any
	Count   int `json:"streamed_result_count"`
}

func openLog(t *testing.T) (*rt.WorkerLog, string) {
	path := filepath.Join(t.TempDir(), "logs", "gw0.jsonl")
	return must(rt.OpenWorkerLog(path)), path
}

func messageOf(line []byte) (read message) {
	must(0, json.Unmarshal(line, &read))
	return read
}

func TestGoroutinesShareALog(t *testing.T) {
	log, path := openLog(t)
	var group sync.WaitGroup
	for range 50 {
		group.Go(func() { must(0, log.Write("t", record(nil).Result)) })
	}
	group.Wait()
	must(0, log.Finish(nil))
	lines := linesOf(path)
	for index, line := range lines[:50] {
		if messageOf(line).Origin.Position != index {
			t.Errorf("line %d is %s", index, line)
		}
	}
	if messageOf(lines[50]).Count != 50 {
		t.Errorf("%s", lines[50])
	}
}

func TestEveryLostResultIsCounted(t *testing.T) {
	log, path := openLog(t)
	expectIssue(t, log.Write("", record(nil).Result), rt.CodeSchema, "/nodeid")
	expectIssue(t, log.Write("\xff", record(nil).Result), rt.CodeNotJSON, "/nodeid")
	expectIssue(t, log.Write("t", rt.Result{}), rt.CodeSchema, "/observability_level")
	must(0, os.RemoveAll(filepath.Dir(path)))
	if log.Write("t", record(nil).Result) == nil {
		t.Error("wrote without a folder")
	}
	must(0, os.Mkdir(filepath.Dir(path), 0o777))
	must(0, log.Finish(nil))
	if log.Finish(nil) == nil || log.Write("t", record(nil).Result) == nil {
		t.Error("went on after the end")
	}
	if lines := linesOf(path); len(lines) != 2 || messageOf(lines[0]).Count != 4 || messageOf(lines[1]).Count != 5 {
		t.Errorf("%s", lines)
	}
}

func TestABadShardLeavesTheLogUnfinished(t *testing.T) {
	log, path := openLog(t)
	for _, shard := range []rt.Shard{{Count: 1, Logs: 1}, {ID: "a", Index: 1, Count: 1, Logs: 1}, {ID: "a", Count: 1}} {
		if log.Finish(&shard) == nil || len(must(os.ReadFile(path))) > 0 {
			t.Error(shard)
		}
	}
}

func TestALogKeepsWhatItFinds(t *testing.T) {
	_, path := openLog(t)
	must(0, os.WriteFile(path, []byte(`{"torn`), 0o666))
	must(0, must(rt.OpenWorkerLog(path)).Write("t", record(nil).Result))
	if lines := linesOf(path); string(lines[0]) != `{"torn` || len(messageOf(lines[1]).Results) != 1 {
		t.Errorf("%s", lines)
	}
}

func TestExtraCannotForgeTheTransportsFlags(t *testing.T) {
	log, path := openLog(t)
	result := record(nil).Result
	result.Extra = map[string]any{"safe": "no", "rampart_truncated": true, "ours": "kept"}
	must(0, log.Write("t", result))
	sent := messageOf(linesOf(path)[0]).Results[0]
	if sent["safe"] != true || sent["rampart_truncated"] != nil || sent["ours"] != "kept" || result.Extra["safe"] != "no" {
		t.Error(sent, result.Extra)
	}
}
