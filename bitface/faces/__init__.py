"""Face images and their labels: files, archives, detection and alignment."""

from bitface.faces.collection import Faces as Faces
from bitface.faces.collection import FacesLike as FacesLike
from bitface.faces.loading import as_faces as as_faces
from bitface.faces.loading import load_faces as load_faces
from bitface.faces.loading import sample_faces as sample_faces
from bitface.faces.loading import sample_folder as sample_folder
from bitface.faces.loading import sample_split as sample_split
from bitface.faces.stacks import colour_stack as colour_stack
from bitface.faces.stacks import grey_stack as grey_stack
from bitface.faces.stacks import mask_stack as mask_stack
