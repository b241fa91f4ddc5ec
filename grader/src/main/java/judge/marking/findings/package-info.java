/** What judging one source finds, and the cache of those findings. */
package judge.marking.findings;
