package judge

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"reflect"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"syscall"
)

// GoRunner leaves room for this beside the memory limit.
const stackBytes = 128 << 20

// The files that a case inherits, after the standard three.
const (
	requestFile = 3 + iota
	resultFile
	printsFile
	outputPathFile
)

var (
	request    reader
	described  task
	callNumber atomic.Int32
	ending     sync.Mutex
)

// callee is a function of the solution's as the problem wants it.
type callee struct {
	role       string
	reported   int
	result     shape
	parameters []shape
}

func enterCase() {
	file := os.NewFile(requestFile, "request")
	size, _ := file.Seek(0, io.SeekEnd)
	request.rest = make([]byte, size)
	_, _ = file.ReadAt(request.rest, 0)
	described = request.task()
	debug.SetMaxStack(stackBytes)
	debug.SetMemoryLimit(int64(described.memoryBytes))
	// The runtime's last words go to the worker on the standard error, and must not mix with prints.
	os.Stderr = os.NewFile(printsFile, "/dev/stderr")
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGXFSZ)
	go func() {
		if <-signals == syscall.SIGXFSZ {
			fail("output", "", nil)
		}
		dump := make([]byte, 1<<16)
		fail("stopped", "", dump[:runtime.Stack(dump, true)])
	}()
	// The judge stops a run long before this; the limit is for when the judge was killed.
	seconds := uint64(described.cpuMillis/50 + 10)
	_ = syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: seconds, Max: seconds})
	if described.wholeProgram {
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: largestOutput + 1024, Max: largestOutput + 1024})
	}
	forbidSystemCalls(described.wholeProgram)
}

func end(reply writer) {
	ending.Lock()
	_, _ = syscall.Pwrite(resultFile, reply, 0)
	syscall.Exit(0)
}

func fail(status, text string, dump []byte) {
	end(failure(status, text, int(callNumber.Load()), string(dump)))
}

// Answer is called once the solution's variables exist, with its functions in the order of its signature's members.
// It returns only for a whole program, whose main runs next.
func Answer(solution ...any) {
	if described.wholeProgram {
		return
	}
	functions := make([]reflect.Value, len(solution))
	for place, function := range solution {
		functions[place] = reflect.ValueOf(function)
		if !described.members[place].fits(functions[place].Type()) {
			var reply writer
			reply.text("missing")
			reply.integer(int64(place))
			reply.list(0)
			end(reply)
		}
	}
	defer func() {
		cause := recover()
		fail("crash", fmt.Sprint("panicked: ", cause), debug.Stack())
	}()
	var reply writer
	var object reflect.Value
	calls := request.count()
	reply.text("ok")
	reply.list(calls)
	for call := 1; call <= calls; call++ {
		callNumber.Store(int32(call))
		request.count()
		place := request.integer()
		switch wanted := described.members[place]; {
		case described.roundTrip:
			encoder, decoder := described.members[1], described.members[2]
			arguments := encoder.arguments(functions[1], construct(functions[0], nil))
			encoded := functions[1].Call(arguments)[0]
			reply.write(decoder.result, functions[2].Call([]reflect.Value{construct(functions[0], nil), encoded})[0])
		case wanted.role == "CONSTRUCTOR":
			object = construct(functions[0], wanted.arguments(functions[0]))
			reply.tag('N')
		case wanted.role == "METHOD":
			wanted.call(functions[place], wanted.arguments(functions[place], object), &reply)
		default:
			wanted.call(functions[0], wanted.arguments(functions[0]), &reply)
		}
	}
	reply.list(0)
	end(reply)
}

func (c callee) fits(function reflect.Type) bool {
	skipped := 0
	if c.role == "METHOD" {
		skipped = 1
	}
	if function.NumIn() != skipped+len(c.parameters) || function.IsVariadic() {
		return false
	}
	for i, parameter := range c.parameters {
		if !parameter.fits(function.In(skipped + i)) {
			return false
		}
	}
	if c.role != "CONSTRUCTOR" && c.result.kind == "VOID" {
		return true
	}
	return function.NumOut() == 1 && (c.role == "CONSTRUCTOR" || c.result.fits(function.Out(0)))
}

// arguments reads them from the request, after the receiver if there is one.
func (c callee) arguments(function reflect.Value, arguments ...reflect.Value) []reflect.Value {
	for _, parameter := range c.parameters {
		argument := reflect.New(function.Type().In(len(arguments))).Elem()
		request.read(parameter, argument)
		arguments = append(arguments, argument)
	}
	return arguments
}

func (c callee) call(function reflect.Value, arguments []reflect.Value, reply *writer) {
	results := function.Call(arguments)
	if c.reported >= 0 {
		reply.list(2)
	}
	if c.result.kind == "VOID" {
		reply.tag('N')
	} else {
		reply.write(c.result, results[0])
	}
	if c.reported >= 0 {
		reply.write(c.parameters[c.reported], arguments[c.reported])
	}
}

// construct returns a pointer to the object, whether the constructor gives the one or the other.
func construct(constructor reflect.Value, arguments []reflect.Value) reflect.Value {
	made := constructor.Call(arguments)[0]
	if made.Kind() == reflect.Pointer {
		return made
	}
	object := reflect.New(made.Type())
	object.Elem().Set(made)
	return object
}
