//! The pictures on a sheet of algorithms.

use std::collections::HashSet;

use twistable::{
    Goal, Puzzle,
    cube::Cube,
    find::{Case, Row, Rules, Set},
    megaminx::Megaminx,
    view::AlgorithmSheet,
};

fn pictures<P: Puzzle>(goal: &Goal<P>, cases: &[Case<P>]) -> (String, Vec<String>) {
    let row = |case: &Case<P>| Row { case: case.clone(), algorithms: Ok(Vec::new()) };
    let rows = Vec::from_iter(cases.iter().map(row));
    let page = AlgorithmSheet { title: "", goal, rows: &rows }.html();
    let mut parts = page.split("<svg").map(|part| part.split("</svg>").next().unwrap().to_owned());
    (parts.next().unwrap(), parts.collect())
}

fn of_set(name: &str, rules: &Rules<Cube>) -> Vec<(String, String)> {
    let set = Set::new(name, rules).unwrap();
    let names = set.cases().iter().map(|case| case.name().to_owned());
    names.zip(pictures(set.goal(), set.cases()).1).collect()
}

#[test]
fn each_case_of_the_last_pair_has_a_picture_of_its_own() {
    let cases = of_set("R U R', F' U F", &Rules::default().goal("f2l".parse().unwrap()));
    let pictures = HashSet::<String>::from_iter(cases.into_iter().map(|(_, svg)| svg));
    assert_eq!(pictures.len(), 41);
}

#[test]
fn arrows_show_where_pieces_go_if_that_is_all_they_need() {
    let arrows = |svg: &str| svg.matches("arrow").count();
    let pll = of_set("pll", &Rules::default());
    for (name, count) in [("pll-T", 4), ("pll-Ua", 3), ("pll-Aa", 3), ("pll-H", 4)] {
        assert_eq!(arrows(&pll.iter().find(|case| case.0 == name).unwrap().1), count, "{name}");
    }
    assert!(of_set("oll", &Rules::default()).iter().all(|(_, svg)| arrows(svg) == 0));
}

#[test]
fn the_last_layer_lies_opposite_white() {
    let (key, cube) = pictures(&Goal::<Cube>::default(), &[Case::new("", "".parse().unwrap())]);
    assert!(key.contains("yellow (U) on top and green (F) in front"));
    assert_eq!(cube[0].matches("#ffd60a").count(), 9);
    let (key, _) = pictures(&Goal::<Megaminx>::default(), &[Case::new("", "".parse().unwrap())]);
    assert!(key.contains("grey (U) on top"));
}
