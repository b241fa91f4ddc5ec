package leetcode

import "fmt"
import (
	m "math"
	"github.com/someone/helpers"
)

func firstWillWin(n int) bool {
	return m.Abs(float64(n%3)) > 0
}
