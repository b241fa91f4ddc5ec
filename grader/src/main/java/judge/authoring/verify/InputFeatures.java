package judge.authoring.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/** What someone might notice about an input, and take for the rule that decides it. */
final class InputFeatures {
    private InputFeatures() {}

    /** Statements that are true of an input. The same place in the list is always about the same thing. */
    static List<String> of(Signature signature, List<Value> input) {
        List<String> facts = new ArrayList<>();
        for (int i = 0; i < input.size(); i++) {
            String name = signature.parameters().get(i).name();
            if (input.get(i) instanceof Value.Int number) {
                ofNumber(name, number.value(), facts);
                if (i > 0 && input.get(i - 1) instanceof Value.Int earlier) {
                    String other = signature.parameters().get(i - 1).name();
                    facts.add(compared(other, earlier.value(), name, number.value()));
                    facts.add(remainder(other + " + " + name, earlier.value() + number.value(), 2));
                    facts.add(name + is(earlier.value() >= 0 && number.value() % (earlier.value() + 1) == 0)
                            + "a multiple of " + other + " + 1");
                }
            } else {
                ofList(name, numbers(input.get(i)), facts);
            }
        }
        return facts;
    }

    /** Sums that a numeric answer might be taken to be, by name. */
    static Map<String, Value> sums(Signature signature, List<Value> input) {
        Map<String, Value> sums = new LinkedHashMap<>();
        for (int i = 0; i < input.size(); i++) {
            if (input.get(i) instanceof Value.Seq) {
                String name = signature.parameters().get(i).name();
                long[] items = numbers(input.get(i));
                sums.put("the sum of " + name, new Value.Int(sum(items, 0) + sum(items, 1)));
                sums.put("the sum of the odd places of " + name, new Value.Int(sum(items, 0)));
                sums.put(
                        "the larger sum of odd or even places of " + name,
                        new Value.Int(Math.max(sum(items, 0), sum(items, 1))));
            }
        }
        return sums;
    }

    private static long[] numbers(Value list) {
        return list.items().stream().mapToLong(Value::asLong).toArray();
    }

    private static void ofNumber(String name, long number, List<String> facts) {
        for (int divisor = 2; divisor <= 5; divisor++) {
            facts.add(remainder(name, number, divisor));
        }
        long root = (long) Math.sqrt((double) Math.max(0, number));
        facts.add(name + is(root * root == number) + "a square");
        facts.add(name + is(Long.bitCount(number) == 1) + "a power of two");
    }

    private static void ofList(String name, long[] items, List<String> facts) {
        for (int divisor = 2; divisor <= 4; divisor++) {
            facts.add(remainder("the length of " + name, items.length, divisor));
        }
        facts.add("the length of " + name + " is " + (items.length <= 4 ? items.length : "over 4"));
        long total = sum(items, 0) + sum(items, 1);
        facts.add(compared("the sum of the odd places", sum(items, 0), "that of the even ones", sum(items, 1)));
        facts.add(remainder("the sum of " + name, total, 2));
        facts.add(compared("the sum of " + name, total, "0", 0));
        long largest = Arrays.stream(items).max().orElse(0);
        int place = IntStream.range(0, items.length)
                .filter(i -> items[i] == largest)
                .findFirst()
                .orElse(0);
        String parity = place % 2 == 0 ? "at an odd place" : "at an even place";
        facts.add("the largest number is " + (place == 0 ? "first" : place == items.length - 1 ? "last" : parity));
        facts.add(compared("the largest number", largest, "the rest together", total - largest));
        facts.add(compared("the least number", Arrays.stream(items).min().orElse(0), "0", 0));
        facts.add(items.length == 0 ? "" : compared("the first number", items[0], "the last", items[items.length - 1]));
        facts.add(name + is(IntStream.range(0, items.length).allMatch(i -> items[i] == items[items.length - 1 - i]))
                + "a palindrome");
        facts.add(name + is(IntStream.range(1, items.length).allMatch(i -> items[i - 1] <= items[i])) + "sorted");
        facts.add(compared("the lead from always taking the larger end", greedyLead(items), "0", 0));
    }

    private static long greedyLead(long[] items) {
        long lead = 0;
        for (int left = 0, right = items.length - 1, sign = 1; left <= right; sign = -sign) {
            lead += sign * (items[left] >= items[right] ? items[left++] : items[right--]);
        }
        return lead;
    }

    private static long sum(long[] items, int first) {
        long sum = 0;
        for (int i = first; i < items.length; i += 2) {
            sum += items[i];
        }
        return sum;
    }

    private static String remainder(String what, long number, int divisor) {
        long left = Math.floorMod(number, divisor);
        return divisor == 2 ? what + (left == 0 ? " is even" : " is odd") : what + " mod " + divisor + " is " + left;
    }

    private static String compared(String what, long one, String other, long two) {
        return what + (one < two ? " is less than " : one > two ? " is more than " : " equals ") + other;
    }

    private static String is(boolean truth) {
        return truth ? " is " : " is not ";
    }
}
