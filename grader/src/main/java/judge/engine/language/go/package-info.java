/** Go. */
package judge.engine.language.go;
