//go:build !linux

package judge

import "os"

func scratchFile() *os.File {
	file, err := os.CreateTemp("", "judge")
	if err != nil {
		panic(err)
	}
	_ = os.Remove(file.Name())
	return file
}

// There is no filter of system calls here.
func forbidSystemCalls(bool) {}
