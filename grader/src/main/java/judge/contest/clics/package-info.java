/** Scoreboards and event feeds in the ICPC's CLICS formats. */
package judge.contest.clics;
