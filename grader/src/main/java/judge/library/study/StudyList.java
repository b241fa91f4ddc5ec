package judge.library.study;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.files.Json;
import judge.engine.files.Resources;
import judge.engine.problem.Summary;

/**
 * A well-known choice of LeetCode's problems.
 *
 * @param topics their numbers, in the order in which to solve them
 */
public record StudyList(String name, String title, String credit, Map<String, List<Integer>> topics) {
    public static final List<StudyList> ALL =
            Json.parse(Resources.text(StudyList.class, "lists.json"), "lists.json").items().stream()
                    .map(StudyList::read)
                    .toList();

    private static StudyList read(Json json) {
        Map<String, List<Integer>> topics = new LinkedHashMap<>();
        json.get("topics")
                .members()
                .forEach((topic, numbers) -> topics.put(
                        topic,
                        numbers.items().stream()
                                .map(number -> (int) number.integer(1, Integer.MAX_VALUE))
                                .toList()));
        return new StudyList(
                json.get("name").text(),
                json.get("title").text(),
                json.get("credit").text(),
                topics);
    }

    public static List<String> names() {
        return ALL.stream().map(StudyList::name).toList();
    }

    public static Optional<StudyList> named(String name) {
        return ALL.stream().filter(list -> list.name.equalsIgnoreCase(name)).findFirst();
    }

    public List<Integer> numbers() {
        return topics.values().stream().flatMap(List::stream).toList();
    }

    /** Those of some problems that it has, in its order. */
    public List<Summary> among(List<Summary> problems) {
        Map<Integer, Summary> byNumber = new HashMap<>();
        problems.forEach(problem -> byNumber.putIfAbsent(problem.number(), problem));
        return numbers().stream()
                .filter(byNumber::containsKey)
                .map(byNumber::get)
                .toList();
    }

    public List<String> topicsOf(Summary problem) {
        return topics.keySet().stream()
                .filter(topic -> requireNonNull(topics.get(topic)).contains(problem.number()))
                .toList();
    }
}
