/** Puts the problems that a source offers into the user's folders, one folder for each LeetCode number. */
package judge.library.imports;
