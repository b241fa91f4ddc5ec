/** What a host and the teams do: make a contest, run it, take part, and sit it again. */
package judge.contest;
