//! Where a graph's vertices go, and how its parts are drawn.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::model::Graph;
use crate::problems::problem::PICTURE_WIDTH;
use crate::scene::{Ink, Layer, Paint, Scene, text_width};

const CENTRE: Point = Point::new(PICTURE_WIDTH / 2.0, PICTURE_WIDTH / 2.0);

pub struct GraphLayout<'a> {
    graph: &'a Graph,
    pub centres: Vec<Point>,
    pub radius: f64,
}

impl<'a> GraphLayout<'a> {
    /// On a circle, so that no edge passes through a vertex. A ring with spokes to an inner part, as in the
    /// Petersen graph, goes round that part.
    pub fn new(graph: &'a Graph) -> Self {
        let (order, half) = (graph.order(), graph.order() / 2);
        let is_on_ring = |vertex: u8| {
            graph.neighbours(vertex)
                == [(vertex + 1) % half, (vertex + half - 1) % half, vertex + half].into_iter().collect()
        };
        let ring =
            if order >= 8 && order.is_multiple_of(2) && (0..half).all(is_on_ring) { half } else { order };
        // An even number of vertices stands on an edge, and an odd one points up.
        let start = if ring.is_multiple_of(2) { -0.5 } else { 0.0 };
        let centre = |vertex: u8| {
            let angle = TAU * ((f64::from(vertex % ring) + start) / f64::from(ring) - 0.25);
            CENTRE + Vec2::from_angle(angle) * if vertex < ring { 164.0 } else { 80.0 }
        };
        Self { graph, centres: (0..order).map(centre).collect(), radius: if order > 8 { 23.0 } else { 28.0 } }
    }

    pub fn centre(&self, vertex: u8) -> Point {
        self.centres[usize::from(vertex)]
    }

    /// The edges alone, with `extra` pixels of room below.
    pub fn scene(&self, extra: f64) -> Scene {
        let mut scene = Scene::new(PICTURE_WIDTH, PICTURE_WIDTH + extra);
        for (one, other) in self.graph.edges() {
            self.draw_edge(&mut scene, Layer::Edges, Paint::stroke(Ink::Faint, 2.0), one, other);
        }
        scene
    }

    /// The graph alone, with one vertex picked out.
    pub fn plain_scene(&self, picked: Option<u8>) -> Scene {
        let mut scene = self.scene(0.0);
        for vertex in 0..self.graph.order() {
            self.draw_vertex(&mut scene, vertex, (picked == Some(vertex)).then_some(Ink::Now));
        }
        scene
    }

    pub fn draw_edge(&self, scene: &mut Scene, layer: Layer, paint: Paint, one: u8, other: u8) {
        scene.draw(layer, paint).line(&[self.centre(one), self.centre(other)]);
    }

    /// A cross on the line between two vertices.
    pub fn cross_out(&self, scene: &mut Scene, one: u8, other: u8) {
        let middle = self.centre(one).midpoint(self.centre(other));
        scene.draw(Layer::Marks, Paint::stroke(Ink::Attack, 1.5).filled(Ink::Panel)).circle(middle, 12.0);
        scene.draw(Layer::Frames, Paint::stroke(Ink::Attack, 3.0)).cross(middle, 5.5);
    }

    pub fn draw_vertex(&self, scene: &mut Scene, vertex: u8, fill: Option<Ink>) {
        let paint = Paint::stroke(fill.unwrap_or(Ink::Muted), 2.0).filled(fill.unwrap_or(Ink::Panel));
        scene.draw(Layer::Bodies, paint).circle(self.centre(vertex), self.radius);
        self.write_name(scene, vertex, if fill.is_some() { Ink::Panel } else { Ink::Text });
    }

    pub fn write_name(&self, scene: &mut Scene, vertex: u8, ink: Ink) {
        let name = self.graph.name(vertex);
        let size = (1.8 * self.radius / text_width(name, 1.0, true)).min(self.radius * 0.95);
        scene.write(self.centre(vertex), name, size, ink).bold(true);
    }
}
