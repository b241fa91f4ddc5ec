/** Rust. */
package judge.engine.language.rust;
