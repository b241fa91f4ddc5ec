/** Where a server listens, and its certificate. */
package judge.platform.network;
