/** Names, times and digests as text. */
package judge.engine.model.text;
