package ramparttrace

import (
	"cmp"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// run says which run a log belongs to.
type run struct {
	ID        string `json:"id,omitzero"`
	Commit    string `json:"commit,omitzero"`
	StartedAt string `json:"started_at"`
}

// currentRun gives the run that is starting now, as the environment and git name it.
func currentRun() run {
	// A pipeline may give a name such as HEAD in place of a commit.
	isCommit := regexp.MustCompile(`^[0-9a-fA-F]{7,}$`).MatchString
	id, commit := os.Getenv("RAMPART_RUN_ID"), os.Getenv("RAMPART_COMMIT")
	for _, names := range transport.Pipelines {
		id = cmp.Or(id, os.Getenv(names.ID))
		if found := os.Getenv(names.Commit); isCommit(found) {
			commit = cmp.Or(commit, found)
		}
	}
	if commit == "" {
		if head, err := exec.Command("git", "rev-parse", "HEAD").Output(); err == nil {
			commit = strings.TrimSpace(string(head))
		}
	}
	return run{id, commit, time.Now().UTC().Format("2006-01-02T15:04:05.000Z")}
}
