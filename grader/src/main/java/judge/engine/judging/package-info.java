/** A source and cases in, a judgement out: the one path for every use. */
package judge.engine.judging;
