/** Reads a problem from one of openleetcode's suites. */
package judge.library.suites;
