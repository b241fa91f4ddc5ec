/** Why a solution fails: a small counterexample, a known mistake, a small fix, or its growth. */
package judge.engine.diagnosis;
