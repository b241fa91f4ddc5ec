/** What a problem's bounds say of its arguments. */
package judge.engine.model.bounds;
