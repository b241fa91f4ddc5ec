// Package judge is the worker for Go. It is initialised before any of the submission's code, and never returns from
// that. Go cannot fork, so for each case it starts its own program again, and there the initialisation goes on.
package judge

import (
	"encoding/binary"
	"io"
	"os"
	"runtime"
	"strconv"
	"syscall"
)

const (
	largestOutput = 8 << 20
	largestReply  = 32 << 20
	largestDump   = 1 << 20
)

// task is what GoLanguage says of an entry.
type task struct {
	wholeProgram, roundTrip bool
	memoryBytes, cpuMillis  int
	members                 []callee
}

func (in *reader) task() task {
	in.count()
	t := task{in.integer() != 0, in.integer() != 0, in.integer(), in.integer(), make([]callee, in.count())}
	for i := range t.members {
		in.count()
		t.members[i] = callee{in.text(), in.integer(), in.shape(), make([]shape, in.count())}
		for k := range t.members[i].parameters {
			t.members[i].parameters[k] = in.shape()
		}
	}
	return t
}

func init() {
	if os.Getenv("JUDGE_CASE") != "" {
		enterCase()
		return
	}
	w := worker{scratchFile(), scratchFile(), scratchFile(), scratchFile(), scratchFile()}
	var description []byte
	var reply writer
	reply.list(1)
	reply.text("ready")
	for {
		in := exchange(reply)
		in.count()
		reply = nil
		reply.list(6)
		if in.text() == "load" {
			description = in.rest
			described = in.task()
			reply.text("ok")
			reply.list(0)
			reply.list(0)
			reply.integer(0)
			reply.integer(0)
		} else {
			w.run(description, in, &reply)
		}
		reply.tag('T')
	}
}

// exchange sends a reply, and waits for the next request.
func exchange(reply writer) *reader {
	size := binary.LittleEndian.AppendUint32(nil, uint32(len(reply)))
	_, _ = os.Stdout.Write(append(size, reply...))
	if _, err := io.ReadFull(os.Stdin, size); err != nil {
		os.Exit(0)
	}
	in := reader{rest: make([]byte, binary.LittleEndian.Uint32(size))}
	if _, err := io.ReadFull(os.Stdin, in.rest); err != nil {
		os.Exit(0)
	}
	return &in
}

// worker holds the files that pass a case in and out.
type worker struct {
	input, output, request, result, outputPath *os.File
}

func (w worker) run(description []byte, in *reader, reply *writer) {
	output := os.Stderr
	if described.wholeProgram {
		in.count()
		_, _ = w.input.WriteAt([]byte(in.text()), 0)
		output = w.output
	}
	_, _ = w.request.WriteAt(append(description[:len(description):len(description)], in.rest...), 0)
	dumps, dumping, err := os.Pipe()
	giveUpOn(err)
	child, err := syscall.ForkExec(os.Args[0], os.Args, &syscall.ProcAttr{
		Dir:   "/",
		Env:   append(os.Environ(), "JUDGE_CASE=1", "OUTPUT_PATH=/dev/fd/"+strconv.Itoa(outputPathFile)),
		Files: []uintptr{w.input.Fd(), output.Fd(), dumping.Fd(), w.request.Fd(), w.result.Fd(), 2, w.outputPath.Fd()},
	})
	giveUpOn(err)
	_ = dumping.Close()
	dump := lastWords(dumps)
	var status syscall.WaitStatus
	var usage syscall.Rusage
	for err = syscall.EINTR; err == syscall.EINTR; {
		_, err = syscall.Wait4(child, &status, 0, &usage)
	}
	giveUpOn(err)
	*reply = append(*reply, w.ending(status, dump)...)
	reply.integer(usage.Utime.Nano() + usage.Stime.Nano())
	if runtime.GOOS == "darwin" {
		reply.integer(usage.Maxrss)
	} else {
		reply.integer(usage.Maxrss << 10)
	}
}

// giveUpOn ends as a killed worker, so that a machine which has run out of something is not blamed on the submission.
func giveUpOn(err error) {
	if err != nil {
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
		os.Exit(128 + 9)
	}
}

// drain returns a file's contents, and empties it.
func drain(file *os.File) []byte {
	size, _ := file.Seek(0, io.SeekEnd)
	contents := make([]byte, size)
	_, _ = file.ReadAt(contents, 0)
	_ = file.Truncate(0)
	_, _ = file.Seek(0, io.SeekStart)
	return contents
}
