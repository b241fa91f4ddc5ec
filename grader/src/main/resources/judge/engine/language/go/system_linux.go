package judge

import (
	"os"
	"runtime"
	"syscall"
	"unsafe"
)

// The calls that the syscall package lacks on some processors.
var numbers = map[string]struct {
	memfdCreate, seccomp uintptr
	forbidden            []uint32 // execveat, clone3, and where there are such, fork, vfork and unlink
}{
	"amd64": {319, 317, []uint32{322, 435, 57, 58, 87}},
	"arm64": {279, 277, []uint32{281, 435}},
}[runtime.GOARCH]

// scratchFile has no name, since the sandbox has no folder to write to.
func scratchFile() *os.File {
	const closeOnExec = 1
	name := []byte("judge\x00")
	file, _, errno := syscall.Syscall(numbers.memfdCreate, uintptr(unsafe.Pointer(&name[0])), closeOnExec, 0)
	if errno != 0 || numbers.memfdCreate == 0 {
		panic("the worker needs memfd_create, on amd64 or arm64")
	}
	return os.NewFile(file, "scratch")
}

// forbidSystemCalls keeps a case to one process, and turns an attempt at more into a verdict. The sandbox is what protects.
// A whole program may look for a file and carry on without it. A method has no such excuse.
func forbidSystemCalls(mayOpenFiles bool) {
	const (
		load, equals, has, answer = 0x20, 0x15, 0x45, 0x06
		trap, allow               = 0x30000, 0x7fff0000
		noNewPrivileges           = 38
		asFilter, onEveryThread   = 1, 1
	)
	forbidden := append(numbers.forbidden, syscall.SYS_SOCKET, syscall.SYS_EXECVE, syscall.SYS_KILL, syscall.SYS_PTRACE, syscall.SYS_UNLINKAT)
	if !mayOpenFiles {
		forbidden = append(forbidden, syscall.SYS_OPENAT)
	}
	filter := []syscall.SockFilter{{Code: load}}
	for _, number := range forbidden {
		filter = append(filter, syscall.SockFilter{Code: equals, K: number, Jf: 1}, syscall.SockFilter{Code: answer, K: trap})
	}
	filter = append(filter, []syscall.SockFilter{
		{Code: equals, K: syscall.SYS_CLONE, Jf: 3},
		{Code: load, K: 16},
		{Code: has, K: syscall.CLONE_THREAD, Jt: 1},
		{Code: answer, K: trap},
		{Code: answer, K: allow},
	}...)
	program := syscall.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, _ = syscall.RawSyscall(syscall.SYS_PRCTL, noNewPrivileges, 1, 0)
	_, _, _ = syscall.RawSyscall(numbers.seccomp, asFilter, onEveryThread, uintptr(unsafe.Pointer(&program)))
}
