package judge.library.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import judge.engine.problem.Summary;
import judge.practice.history.Progress;

/** How many of a topic's problems someone has solved. */
public record TopicProgress(String topic, int solved, int problems) {
    /** In the order in which the topics first come up. */
    public static List<TopicProgress> of(
            List<Summary> problems, Function<Summary, List<String>> topics, Progress progress) {
        Map<String, TopicProgress> byTopic = new LinkedHashMap<>();
        for (Summary problem : problems) {
            int solved = progress.of(problem.slug()) == Progress.Status.SOLVED ? 1 : 0;
            topics.apply(problem)
                    .forEach(topic -> byTopic.merge(
                            topic,
                            new TopicProgress(topic, solved, 1),
                            (sum, one) -> new TopicProgress(topic, sum.solved + solved, sum.problems + 1)));
        }
        return List.copyOf(byTopic.values());
    }
}
