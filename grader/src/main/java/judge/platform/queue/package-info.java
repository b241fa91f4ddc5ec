/** Takes sources in, and has workers judge them in turn. */
package judge.platform.queue;
