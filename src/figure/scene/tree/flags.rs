//! The marks on a student's slips, which differ by shape as well as by colour.

use super::{Painter, Rank};
use crate::figure::geometry::Point;
use crate::figure::scene::{Ink, Layer, Paint, Scene, Text};
use crate::figure::tree::{Flag, TreeNode};

impl Flag {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Extra => "extra",
            Self::Missing => "missing",
        }
    }

    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(20.0, 20.0);
        self.draw(&mut scene, Point::new(10.0, 10.0), 7.0);
        scene
    }

    fn draw(self, scene: &mut Scene, centre: Point, reach: f64) {
        let (paint, far) = (Paint::stroke(Ink::Attack, 2.4), reach * 1.3);
        let diamond = [(0.0, -far), (far, 0.0), (0.0, far), (-far, 0.0)].map(|(x, y)| centre.moved(x, y));
        match self {
            Self::Wrong => scene.draw(Layer::Front, paint).square(centre, 2.0 * reach),
            Self::Extra => scene.draw(Layer::Front, paint).polygon(&diamond),
            Self::Missing => {
                let paint = Paint::stroke(Ink::Now, 2.0).filled(Ink::NowWash).dashed(true);
                scene.draw(Layer::Front, paint).circle(centre, reach)
            }
        };
    }
}

impl Painter<'_> {
    pub(super) fn draw_flag(&mut self, node: &TreeNode, flag: Flag) {
        let centre = self.projection.locate(node);
        let reach = self.reach(node).max(8.0) + 4.0;
        flag.draw(&mut self.scene, centre, reach);
        if flag == Flag::Missing {
            let face = Text::new(centre, self.wording.short_face(node), self.font(11.0), Ink::Now);
            self.lettering.label(Rank::Face, [face]);
        }
    }
}
