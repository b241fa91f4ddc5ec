// problem: game-of-stones
package main

import (
	"fmt"
	"os"
)

func main() {
	out := os.Stdout
	var t, n int
	for fmt.Scan(&t); t > 0; t-- {
		fmt.Scan(&n)
		fmt.Fprintln(out, map[bool]string{true: "Second", false: "First"}[n%7 < 2])
	}
}
