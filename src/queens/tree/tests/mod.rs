mod drawing;
mod growing;
mod labels;
mod tidy;
