package judge

import (
	"bufio"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// lastWords passes on what println wrote, and returns the runtime's report of a crash.
func lastWords(pipe *os.File) string {
	defer pipe.Close()
	lines := bufio.NewReader(pipe)
	for {
		line, err := lines.ReadSlice('\n')
		for _, opening := range []string{"panic: ", "fatal error: ", "runtime: ", "SIGSYS: "} {
			if before, after, found := strings.Cut(string(line), opening); found {
				_, _ = os.Stderr.WriteString(before)
				rest, _ := io.ReadAll(io.LimitReader(lines, largestDump))
				_, _ = io.Copy(os.Stderr, lines)
				return opening + after + string(rest)
			}
		}
		_, _ = os.Stderr.Write(line)
		if err != nil && err != bufio.ErrBufferFull {
			return ""
		}
	}
}

// ending is the status, payload and frames of a case that has ended.
func (w worker) ending(status syscall.WaitStatus, dump string) (reply writer) {
	drain(w.request)
	var output []byte
	if described.wholeProgram {
		drain(w.input)
		output = drain(w.output)
		if filed := drain(w.outputPath); len(filed) > 0 {
			output = filed
		}
	}
	result := drain(w.result)
	if len(result) > 0 || status.ExitStatus() != 2 {
		_, _ = os.Stderr.WriteString(dump)
	}
	headline, _, _ := strings.Cut(dump, "\n")
	switch {
	case len(result) > 0:
		return result
	case len(output) > largestOutput:
		return failure("output", "", 0, "")
	case status.Signaled():
		reply.text("signal")
		reply.integer(int64(status.Signal()))
	case status.ExitStatus() == 0 && described.wholeProgram:
		reply.text("ok")
		reply.text(string(output))
	case status.ExitStatus() != 2 || dump == "":
		reply.text("exit")
		reply.integer(int64(status.ExitStatus()))
	case strings.Contains(dump, "fatal error: stack overflow"):
		return failure("overflow", "", 0, dump)
	case strings.Contains(dump, "out of memory") || strings.Contains(dump, "cannot allocate memory"):
		return failure("memory", "", 0, dump)
	case strings.Contains(headline, "failed to create new OS thread"):
		return failure("threads", "", 0, dump)
	case strings.HasPrefix(headline, "SIGSYS") && strings.Contains(dump, "syscall.openat"):
		return failure("forbidden", "the file system", 0, dump)
	case strings.HasPrefix(headline, "SIGSYS"):
		return failure("forbidden", "the system", 0, dump)
	default:
		return failure("crash", strings.Replace(strings.Replace(headline, "panic: ", "panicked: ", 1), "fatal error: ", "crashed: ", 1), 0, dump)
	}
	reply.list(0)
	return reply
}

// failure finds the user's frames in a dump of the stacks, where each function's line is followed by one with its place.
func failure(status, text string, call int, dump string) (reply writer) {
	var frames writer
	count := 1
	frames.text(strconv.Itoa(call))
	lines := strings.Split(dump, "\n")
	for i := 1; i < len(lines); i++ {
		_, place, _ := strings.Cut(lines[i], "solution.go:")
		number, _, _ := strings.Cut(place, " ")
		if line, err := strconv.Atoi(number); err == nil && strings.HasPrefix(lines[i], "\t") && count < 64 {
			frames.list(2)
			frames.integer(int64(line))
			frames.text(lines[i-1])
			count++
		}
	}
	reply.text(status)
	reply.text(text)
	reply.list(count)
	return append(reply, frames...)
}
