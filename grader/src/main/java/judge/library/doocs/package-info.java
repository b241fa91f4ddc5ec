/** Reads a problem from a clone of doocs/leetcode. */
package judge.library.doocs;
