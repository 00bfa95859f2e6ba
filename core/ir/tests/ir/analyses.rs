use dagsmith_ir::cfg::{Cfg, Frequencies, Probabilities};
use proptest::prelude::*;

use crate::{body, parse, seeded};

fn analyzed(lists: &[Vec<u32>]) -> Cfg {
    let mut cfg = Cfg::default();
    // The second run must not see what the first left in the buffers.
    cfg.compute([vec![1, 2], vec![2, 0], vec![1, 2]]);
    cfg.compute(lists.iter().cloned());
    cfg
}

fn even_frequencies(cfg: &Cfg) -> Frequencies {
    let edges = (0..cfg.graph.block_count() as u32).map(|block| cfg.graph.successors(block));
    let even: Vec<f32> = edges.flat_map(|edges| edges.iter().map(|_| 1.0 / edges.len() as f32)).collect();
    let mut frequencies = Frequencies::default();
    frequencies.compute(cfg, &even);
    frequencies
}

/// Whether a path leads from `from` to `to` without meeting `avoided`.
fn reaches(lists: &[Vec<u32>], from: u32, to: u32, avoided: Option<u32>) -> bool {
    let (mut seen, mut stack) = (vec![false; lists.len()], vec![from]);
    while let Some(block) = stack.pop() {
        if Some(block) != avoided && !std::mem::replace(&mut seen[block as usize], true) {
            stack.extend(&lists[block as usize]);
        }
    }
    seen[to as usize]
}

fn graphs() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let of = |len: u32| prop::collection::vec(prop::collection::vec(0..len, 0..4), len as usize);
    (1..14u32).prop_flat_map(of)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn dominators_match_their_definition(lists in graphs()) {
        let (Cfg { dominators, order, .. }, blocks) = (analyzed(&lists), 0..lists.len() as u32);
        for block in blocks.clone() {
            prop_assert_eq!(order.is_reachable(block), reaches(&lists, 0, block, None));
            let dominates = |&above: &u32| order.is_reachable(block) && !reaches(&lists, 0, block, Some(above));
            let expected: Vec<_> = blocks.clone().filter(dominates).collect();
            let found: Vec<_> = blocks.clone().filter(|&above| dominators.dominates(above, block)).collect();
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(dominators.depth(block) as usize, expected.len().saturating_sub(1));
            let parent = expected.iter().copied().find(|&above| dominators.depth(above) + 1 == dominators.depth(block));
            prop_assert_eq!(dominators.idom(block), parent);
            let children = order.blocks().iter().copied().filter(|&child| dominators.idom(child) == Some(block));
            prop_assert!(dominators.children(block).eq(children));
        }
    }

    #[test]
    fn loops_match_their_definition(lists in graphs()) {
        let Cfg { dominators, order, predecessors, loops, .. } = analyzed(&lists);
        let latches = |header| -> Vec<u32> {
            predecessors.of(header).iter().copied().filter(|&from| dominators.dominates(header, from)).collect()
        };
        for &block in order.blocks() {
            prop_assert_eq!(loops.is_header(block), !latches(block).is_empty());
            for id in loops.iter() {
                let header = loops.header(id);
                let repeats = latches(header).iter().any(|&latch| reaches(&lists, block, latch, Some(header)));
                prop_assert_eq!(loops.contains(id, block), block == header || repeats);
            }
            let around = std::iter::successors(loops.innermost(block), |&id| loops.parent(id));
            prop_assert!(around.clone().eq(loops.iter().rev().filter(|&id| loops.contains(id, block))));
            prop_assert_eq!(loops.block_depth(block) as usize, around.count());
        }
    }

    #[test]
    fn frequencies_balance_in_a_reducible_graph(lists in graphs()) {
        let cfg = analyzed(&lists);
        let frequencies = even_frequencies(&cfg);
        let ends = || (0..).zip(&lists).filter(|(_, list)| list.is_empty());
        let can_end = |&block: &u32| ends().any(|(end, _)| reaches(&lists, block, end, None));
        let is_exact = cfg.loops.irreducible_entries().is_empty() && cfg.order.blocks().iter().all(can_end);
        for block in 0..lists.len() as u32 {
            let share = |&from: &u32| frequencies.of(from) / lists[from as usize].len() as f32;
            let expected = cfg.predecessors.of(block).iter().map(share).sum::<f32>() + f32::from(block == 0);
            prop_assert_eq!(frequencies.of(block) > 0.0, cfg.order.is_reachable(block));
            prop_assert!(!is_exact || (frequencies.of(block) - expected).abs() <= expected * 1e-4);
        }
    }
}

#[test]
fn a_cycle_with_two_entries_is_flagged_and_is_no_loop() {
    let loops = analyzed(&[vec![1, 2], vec![2], vec![1]]).loops;
    assert_eq!((loops.count(), loops.irreducible_entries().len()), (0, 1));
}

#[test]
fn huge_graphs_need_no_deep_stack() {
    const N: u32 = 100_000;
    // Block `i` heads the `i`th nested loop; `2N - i` is its latch, which may also leave the whole nest.
    let nest = (0..=2 * N).map(|i| match i {
        _ if i == 2 * N => vec![],
        _ if i < N => vec![i + 1],
        _ => vec![2 * N - 1 - i, i + 1, 2 * N],
    });
    let cfg = analyzed(&nest.collect::<Vec<_>>());
    assert_eq!((cfg.loops.block_depth(N), cfg.dominators.idom(2 * N)), (N, Some(N)));
    assert!(even_frequencies(&cfg).as_slice().iter().all(|frequency| frequency.is_normal()));

    // A long chain whose end shares many successors with the entry.
    let fan = (0..2 * N).map(|i| {
        (i < N - 1).then_some(i + 1).into_iter().chain(if i % (N - 1) == 0 && i < N { N..2 * N } else { 0..0 })
    });
    let cfg = analyzed(&fan.map(Iterator::collect).collect::<Vec<_>>());
    assert_eq!(cfg.dominators.children(0).count() as u32, N + 1);
}

/// The probability that the branch on `%c` goes to `%yes`, in percent.
fn percent(condition: &str, branch_metadata: &str, yes: &str) -> u32 {
    let module = parse(&format!(
        "declare void @cold() cold
        define void @f(i32 %i, ptr %p, float %x) {{
          br label %test
        test: {condition} br i1 %c, label %yes, label %no {branch_metadata}
        yes: {yes}
        no: ret void }}"
    ));
    let (mut cfg, mut probabilities) = (Cfg::default(), Probabilities::default());
    cfg.compute_for(body(&module, "f"));
    probabilities.compute(&module, body(&module, "f"), &cfg);
    let &[yes, no] = &probabilities.as_slice()[cfg.graph.edges(1)] else { panic!("a branch has two edges") };
    assert!((yes + no - 1.0).abs() < 1e-6);
    (yes * 100.0) as u32
}

#[test]
fn branch_probabilities() {
    let (neutral, zero) = ("%c = icmp ult i32 %i, 9", "%c = icmp eq i32 %i, 0");
    assert_eq!(percent(neutral, "", "ret void"), 50);
    assert_eq!(percent(neutral, ", !prof !{!\"branch_weights\", i32 3, i32 1}", "unreachable"), 75);
    assert_eq!(percent(neutral, ", !prof !{!\"branch_weights\", i32 3}", "ret void"), 50);
    assert_eq!(percent(neutral, "", "br label %end end: unreachable"), 0);
    assert_eq!(percent(neutral, "", "call void @cold() ret void"), 5);
    assert_eq!(percent(zero, "", "br label %test"), 96);
    assert_eq!(percent(zero, "", "ret void"), 37);
    assert_eq!(percent("%b = and i32 %i, 4 %c = icmp eq i32 %b, 0", "", "ret void"), 50);
    assert_eq!(percent("%c = icmp ne ptr %p, null", "", "ret void"), 62);
    assert_eq!(percent("%c = fcmp uno float %x, %x", "", "ret void"), 0);
    assert_eq!(percent("%e = call i32 @llvm.expect.i32(i32 %i, i32 0) %c = icmp eq i32 %e, 0", "", "ret void"), 99);
}
