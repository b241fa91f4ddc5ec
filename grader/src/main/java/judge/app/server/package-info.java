/** Assembles a server, and hands each job of the queue to the feature that it belongs to. */
package judge.app.server;
