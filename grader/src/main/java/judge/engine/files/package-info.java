/** Reads and writes text, JSON, YAML, CSV and archives. */
package judge.engine.files;
