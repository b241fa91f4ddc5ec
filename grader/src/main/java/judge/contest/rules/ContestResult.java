package judge.contest.rules;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import judge.engine.judging.JudgementReport;

/**
 * What is stored of a submission to a contest.
 *
 * @param decidedBySamples whether the message can be shown to its team, as nothing in it comes from a hidden case
 */
public record ContestResult(@JsonUnwrapped JudgementReport report, boolean decidedBySamples) {}
